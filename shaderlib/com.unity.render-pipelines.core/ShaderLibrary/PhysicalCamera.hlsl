// Exposure values at ISO 100. Shutter times are in seconds.
#ifndef UNITY_PHYSICAL_CAMERA_INCLUDED
#define UNITY_PHYSICAL_CAMERA_INCLUDED

float ComputeEV100(float aperture, float shutter, float iso) {
    return log2(100.0 * aperture * aperture / (shutter * iso));
}
float ComputeISO(float aperture, float shutter, float ev) { return 100.0 * aperture * aperture / (shutter * exp2(ev)); }
float ComputeEV100FromAvgLuminance(float luminance, float meter = 12.5) { return log2(100.0 * luminance / meter); }
float ConvertEV100ToExposure(float ev, float headroom = 1.2) { return exp2(-ev) / headroom; }

float ComputeLuminanceAdaptation(float before, float target, float brighteningSpeed, float darkeningSpeed,
                                 float seconds) {
    return lerp(target, before, exp2(-seconds * (target > before ? brighteningSpeed : darkeningSpeed)));
}

#endif
