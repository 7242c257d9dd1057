-- Works in a shader as a user of Neovim would, with the set-up that docs/guides/editor.md gives.
-- usage: nvim --clean --headless -l neovim.lua COMMAND...   with the command that starts the server

local folder = vim.fn.tempname() .. " 测试"
vim.fn.mkdir(folder .. "/Assets", "p")
vim.fn.writefile({ "half4 Darken(half4 colour) { return colour * 0.5; }" }, folder .. "/Assets/Shade.hlsl")
vim.fn.writefile({ 'class Painter { void Start() { material.SetColor("_Tint", red); } }' }, folder .. "/Assets/Painter.cs")
local source = [[
Shader "Test/Tinted" {
    Properties { _Tint ("Tint", Color) = (1, 1, 1, 1) }
    SubShader { Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" } Pass { ZWrite Off
        HLSLPROGRAM
        #pragma vertex Vertex
        #pragma fragment Fragment
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        #include "Shade.hlsl"
        CBUFFER_START(UnityPerMaterial)
        half4 _Tint;
        CBUFFER_END
        float4 Vertex(float3 position : POSITION) : SV_POSITION { return TransformObjectToHClip(position); }
        half4 Fragment() : SV_Target {
            /* 😀 水 */ half4 colour = Darken(_Tint);
            #if 0
            colour = 0;
            #endif
            return colour;
        }
        ENDHLSL
    } }
}]]
local file = folder .. "/Assets/Tinted.shader"
vim.fn.writefile(vim.split(source:gsub("\n", "\r\n") .. "\r", "\n"), file)

vim.filetype.add({ extension = { shader = "shaderlab", hlsl = "hlsl", cginc = "hlsl", compute = "hlsl" } })
vim.lsp.config("shadery", {
  cmd = { unpack(arg) },
  filetypes = { "shaderlab", "hlsl" },
  root_markers = { "Assets", "package.json", ".git" },
})
vim.lsp.enable("shadery")
vim.api.nvim_set_hl(0, "@lsp.type.inactiveCode", { link = "Comment" })

local said = {}
local exit_status
vim.lsp.config("shadery", {
  handlers = { ["window/showMessage"] = function(_, params) table.insert(said, params.message) end },
  on_exit = function(status) exit_status = status end,
})
vim.ui.select = function(items, _, choose) choose(items[1], 1) end

local function expect(what, holds)
  if not vim.wait(30000, holds, 10) then
    io.stderr:write("FAILED: ", what, "\n", vim.inspect(vim.diagnostic.get()), "\n")
    io.stderr:write(table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), "\n"), "\n")
    os.exit(1)
  end
  io.stdout:write("ok: ", what, "\n")
end

local function go_to(pattern) assert(vim.fn.search(pattern, "cw") > 0, pattern) end
local function type_keys(keys) vim.api.nvim_feedkeys(vim.keycode(keys), "tx", false) end
local function count_of(word) return select(2, table.concat(vim.fn.getline(1, "$"), "\n"):gsub(word, "")) end

vim.cmd("filetype on | set noshowmode")
vim.cmd.edit(vim.fn.fnameescape(file))
local shader = vim.api.nvim_get_current_buf()
local client
expect("the server starts", function()
  client = vim.lsp.get_clients({ bufnr = shader })[1]
  return client ~= nil
end)
local function settled()
  assert(client:request_sync("shadery/settled", vim.empty_dict(), 30000, shader))
  return vim.diagnostic.get(shader)
end
expect("a sound shader has no diagnostics", function() return #settled() == 0 end)
expect("the inactive line is marked", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(shader, 15, 14) or {})[1]
  return token ~= nil and token.type == "inactiveCode"
end)

go_to("Darken(_Tint")
type_keys("llx")
expect("a typed error is shown at its place", function()
  local found = vim.diagnostic.get(shader)[1]
  return found ~= nil and vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1] == "Daken"
end)
vim.lsp.buf.code_action({ apply = true })
expect("the quick fix mends it", function() return count_of("= Darken%(_Tint%)") == 1 and #settled() == 0 end)

go_to("return colour;")
type_keys("Ocolour.rgb = SafeNorm<Esc>")
local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
params.position.character = params.position.character + 1
local list = client:request_sync("textDocument/completion", params, 30000, shader).result
local edit = { range = list.itemDefaults.editRange, newText = list.items[1].label }
vim.lsp.util.apply_text_edits({ edit }, shader, client.offset_encoding)
type_keys("A(colour.rgb);<Esc>")
expect("a library name is completed", function() return count_of("= SafeNormalize%(") == 1 and #settled() == 0 end)

for name, ending in pairs({ Darken = "/Assets/Shade%.hlsl$", TransformObjectToHClip = "/ShaderLibrary/.*%.hlsl$" }) do
  go_to(name)
  vim.lsp.buf.definition()
  expect("the definition of " .. name .. " opens", function()
    return vim.api.nvim_buf_get_name(0):find(ending) ~= nil and vim.fn.expand("<cword>") == name
  end)
  vim.api.nvim_set_current_buf(shader)
end
-- The library lies outside the project, and so has a server of its own.
expect("the opened includes have no false errors", function()
  for _, each in ipairs(vim.lsp.get_clients({ _uninitialized = true })) do
    if not (each.initialized and each:request_sync("shadery/settled", vim.empty_dict(), 30000)) then return false end
  end
  return #vim.diagnostic.get() == 0
end)

go_to("(\\zs_Tint)")
vim.lsp.buf.rename("_Hue")
expect("a property is renamed with its uses", function() return count_of("_Hue") == 3 and #settled() == 0 end)
expect("the script with the old name is named", function() return table.concat(said):find("Painter.cs") ~= nil end)

client:stop()
expect("the server ends well", function() return exit_status == 0 end)
vim.fn.delete(folder, "rf")
