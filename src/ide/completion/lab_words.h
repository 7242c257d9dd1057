// Completion in ShaderLab.
#pragma once

#include "ide/completion/lab_place.h"
#include "ide/completion/offers.h"

namespace shadery::ide::completion {

void offerShaderLab(const LabPlace& place, std::span<const shaderlab::Property> properties, Offers& offers);

void offerProperty(const shaderlab::Property& property, Rank rank, Offers& offers);

} // namespace shadery::ide::completion
