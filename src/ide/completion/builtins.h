// The language's own functions and methods, as declarations to show.
#pragma once

#include "ide/completion/signature_help.h"
#include "lang/hlsl/check/checker.h"

namespace shadery::ide::completion {

/// `head(a, b)`.
CallForm formOf(const std::string& head, std::span<const std::string> parameters);

/// Each once.
std::span<const std::string_view> builtinFunctionNames();

/// Of an intrinsic, a function such as `tex2D`, or a numeric type's constructor. Empty if the name is none of them.
std::vector<CallForm> builtinForms(std::string_view name, ir::Module& module);

CallForm formOf(const hlsl::MethodForm& method);

} // namespace shadery::ide::completion
