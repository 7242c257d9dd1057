// Draws ink lines over the picture, wherever the depth takes a step.
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.RenderGraphModule;
using UnityEngine.Rendering.RenderGraphModule.Util;
using UnityEngine.Rendering.Universal;

public class InkFeature : ScriptableRendererFeature
{
    public Material material;
    [Range(1, 5)] public float width = 1;

    InkPass pass;

    public override void Create()
    {
        pass = new InkPass { renderPassEvent = RenderPassEvent.BeforeRenderingTransparents, requiresIntermediateTexture = true };
    }

    public override void AddRenderPasses(ScriptableRenderer renderer, ref RenderingData renderingData)
    {
        if (material == null)
            return;
        material.SetFloat("_Width", width);
        pass.material = material;
        pass.ConfigureInput(ScriptableRenderPassInput.Depth);
        renderer.EnqueuePass(pass);
    }

    class InkPass : ScriptableRenderPass
    {
        public Material material;

        public override void RecordRenderGraph(RenderGraph graph, ContextContainer frameData)
        {
            var resources = frameData.Get<UniversalResourceData>();
            TextureHandle picture = resources.activeColorTexture;
            TextureHandle inked = graph.CreateTexture(graph.GetTextureDesc(picture));
            graph.AddBlitPass(new RenderGraphUtils.BlitMaterialParameters(picture, inked, material, 0), "Ink");
            resources.cameraColor = inked;
        }
    }
}
