// The colour spaces of the Academy Color Encoding System, and the helpers of its reference transform.
#ifndef __ACES__
#define __ACES__

#include "Common.hlsl"

#define ACEScc_MAX 1.4679964
#define ACEScc_MIDGRAY 0.4135884

// AP0 is ACES 2065-1 and AP1 is ACEScg.
static const half3x3 sRGB_2_AP0 = {0.4397010, 0.3829780, 0.1773350, 0.0897923, 0.8134230, 0.0967616,
                                   0.0175440, 0.1115440, 0.8707040};
static const half3x3 AP0_2_sRGB = {2.52169, -1.13413, -0.38756, -0.27648, 1.37272, -0.09624,
                                   -0.01538, -0.15298, 1.16835};
static const half3x3 sRGB_2_AP1 = {0.61319, 0.33951, 0.04737, 0.07021, 0.91634, 0.01345, 0.02062, 0.10957, 0.86961};
static const half3x3 AP1_2_sRGB = {1.70505, -0.62179, -0.08326, -0.13026, 1.14080, -0.01055,
                                   -0.02400, -0.12897, 1.15297};
static const half3x3 AP0_2_AP1_MAT = {1.45143932, -0.23651075, -0.21492857, -0.07655377, 1.17622970, -0.09967593,
                                      0.00831615, -0.00603245, 0.99771630};
static const half3x3 AP1_2_AP0_MAT = {0.69545224, 0.14067870, 0.16386906, 0.04479456, 0.85967112, 0.09553432,
                                      -0.00552588, 0.00402521, 1.00150067};
static const half3x3 AP1_2_XYZ_MAT = {0.66245418, 0.13400421, 0.15618769, 0.27222872, 0.67408177, 0.05368952,
                                      -0.00557465, 0.00406073, 1.01033910};
static const half3x3 XYZ_2_AP1_MAT = {1.64102338, -0.32480329, -0.23642470, -0.66366286, 1.61533159, 0.01675635,
                                      0.01172189, -0.00828444, 0.98839486};
static const half3x3 XYZ_2_REC709_MAT = {3.24096994, -1.53738318, -0.49861076, -0.96924364, 1.87596750, 0.04155506,
                                         0.05563008, -0.20397696, 1.05697151};
static const half3x3 XYZ_2_REC2020_MAT = {1.71665119, -0.35567078, -0.25336628, -0.66668435, 1.61648124, 0.01576855,
                                          0.01763986, -0.04277061, 0.94210312};
static const half3x3 D60_2_D65_CAT = {0.987224, -0.00611327, 0.0159533, -0.00759836, 1.00186, 0.0053302,
                                      0.00307257, -0.00509595, 1.08168};
static const half3 AP1_RGB2Y = half3(0.272229, 0.674082, 0.0536895);

static const half RRT_GLOW_GAIN = 0.05;
static const half RRT_GLOW_MID = 0.08;
static const half RRT_RED_SCALE = 0.82;
static const half RRT_RED_PIVOT = 0.03;
static const half RRT_RED_HUE = 0.0;
static const half RRT_RED_WIDTH = 135.0;
static const half RRT_SAT_FACTOR = 0.96;
static const half ODT_SAT_FACTOR = 0.93;
static const half DIM_SURROUND_GAMMA = 0.9811;

half3 unity_to_ACES(half3 color) { return mul(sRGB_2_AP0, color); }
half3 ACES_to_unity(half3 color) { return mul(AP0_2_sRGB, color); }
half3 unity_to_ACEScg(half3 color) { return mul(sRGB_2_AP1, color); }
half3 ACEScg_to_unity(half3 color) { return mul(AP1_2_sRGB, color); }
float3 ACES_to_ACEScg(float3 color) { return mul(AP0_2_AP1_MAT, color); }
float3 ACEScg_to_ACES(float3 color) { return mul(AP1_2_AP0_MAT, color); }
#if SHADERY_URP >= 14
half3 ACEScg_to_Rec2020(half3 color) { return mul(XYZ_2_REC2020_MAT, mul(AP1_2_XYZ_MAT, color)); }
#endif

// ACEScc, specification S-2014-003.
half3 ACES_to_ACEScc(half3 color) {
    float3 value = clamp(color, 0.0, HALF_MAX);
    return (log2(value < exp2(-15.0) ? exp2(-16.0) + 0.5 * value : value) + 9.72) / 17.52;
}
half3 ACEScc_to_ACES(half3 code) {
    float3 value = exp2(code * 17.52 - 9.72);
    return min(value < exp2(-15.0) ? 2.0 * (value - exp2(-16.0)) : value, HALF_MAX);
}
half ACES_to_ACEScc(half value) { return ACES_to_ACEScc(value.xxx).x; }
half ACEScc_to_ACES(half code) { return ACEScc_to_ACES(code.xxx).x; }

half rgb_2_saturation(half3 c) {
    half high = Max3(c.r, c.g, c.b);
    return (max(high, 1e-4) - max(Min3(c.r, c.g, c.b), 1e-4)) / max(high, 1e-2);
}
half rgb_2_yc(half3 c) { return (c.r + c.g + c.b + 1.75 * sqrt(max(dot(c, c - c.brg), 0.0))) / 3.0; }

// In degrees; 0 for a grey.
half rgb_2_hue(half3 c) {
    half hue = all(c.rg == c.gb) ? 0.0 : degrees(atan2(sqrt(3.0) * (c.g - c.b), 2.0 * c.r - c.g - c.b));
    return hue < 0.0 ? hue + 360.0 : hue;
}
half center_hue(half hue, half center) {
    half offset = hue - center;
    return abs(offset) > 180.0 ? offset - 360.0 * sign(offset) : offset;
}

half sigmoid_shaper(half x) { return 0.5 + 0.5 * sign(x) * (1.0 - Sq(saturate(1.0 - 0.5 * abs(x)))); }
half glow_fwd(half level, half gain, half middle) { return gain * saturate(middle / max(level, 1e-6) - 0.5); }

half3 XYZ_2_xyY(half3 c) { return half3(c.xy / max(c.x + c.y + c.z, 1e-4), c.y); }
half3 xyY_2_XYZ(half3 c) { return half3(c.x, c.y, 1.0 - c.x - c.y) * (c.z / max(c.y, 1e-4)); }
half3 Y_2_linCV(half3 level, half white, half black) { return (level - black) / (white - black); }

half3 darkSurround_to_dimSurround(half3 ap1) {
    half3 xyY = XYZ_2_xyY(mul(AP1_2_XYZ_MAT, ap1));
    return mul(XYZ_2_AP1_MAT, xyY_2_XYZ(half3(xyY.xy, pow(clamp(xyY.z, 0.0, HALF_MAX), DIM_SURROUND_GAMMA))));
}

// Display encodings.
half moncurve_r(half level, half gamma, half offset) {
    half joint = pow(abs(offset * gamma / ((gamma - 1.0) * (1.0 + offset))), gamma);
    half slope = offset / ((gamma - 1.0) * joint);
    return level >= joint ? (1.0 + offset) * pow(abs(level), 1.0 / gamma) - offset : level * slope;
}
half bt1886_r(half level, half gamma, half white, half black) {
    half2 ends = pow(abs(half2(black, white)), 1.0 / gamma);
    return (pow(max(level, 0.0), 1.0 / gamma) - ends.x) / (ends.y - ends.x);
}
// As in Unity, this takes the display's range to be 0 to 1 and its gamma to be 2.4.
half3 linear_to_bt1886(half3 level, half gamma, half white, half black) { return pow(max(level, 0.0), 1.0 / 2.4); }

// The reference rendering transform of ACES 1.0 and its output transforms for 100-nit displays.
static const half CINEMA_WHITE = 48.0;
static const half CINEMA_BLACK = 0.02;

// The tone scales are quadratic B-splines in log-log space, with one half on each side of middle grey.
float ShaderyToneSpline(float3 knots, float t) {
    return 0.5 * lerp(lerp(knots.x + knots.y, 2.0 * knots.y, t), lerp(2.0 * knots.y, knots.y + knots.z, t), t);
}
half segmented_spline_c5_fwd(half level) {
    const float knots[10] = {-4.0,          -4.0,         -3.1573765773, -0.4852499958, 1.8477324706,
                             -0.7185482425, 2.0810307172, 3.6681241237,  4.0,           4.0};
    float stops = log2(max(level, 1e-10) / 0.18);
    float along = 3.0 * saturate(stops < 0.0 ? 1.0 + stops / 15.0 : stops / 18.0);
    float segment = min(floor(along), 2.0);
    int first = int(segment) + (stops < 0.0 ? 0 : 5);
    return pow(10.0, ShaderyToneSpline(float3(knots[first], knots[first + 1], knots[first + 2]), along - segment));
}
half segmented_spline_c9_fwd(half level) {
    const float knots[18] = {-1.6989700043, -1.6989700043, -1.4779,      -1.2291,      -0.8648,      -0.448,
                             0.00518,       0.4511080334,  0.9113744414, 0.5154386965, 0.8470437783, 1.1358,
                             1.3802,        1.5197,        1.5985,       1.6467,       1.6746091357, 1.687873339};
    float decades = log10((level > 0.0 ? level : 1e-4) / 4.8);
    float reach = log10(segmented_spline_c5_fwd(0.18 * exp2(decades < 0.0 ? -6.5 : 6.5)) / 4.8);
    float along = 7.0 * saturate(decades < 0.0 ? 1.0 - decades / reach : decades / reach);
    float segment = min(floor(along), 6.0);
    int first = int(segment) + (decades < 0.0 ? 0 : 9);
    float curve = ShaderyToneSpline(float3(knots[first], knots[first + 1], knots[first + 2]), along - segment);
    return pow(10.0, curve + 0.04 * max(decades - abs(reach), 0.0) * (decades > 0.0));
}
#define SHADERY_EACH_CHANNEL(curve, c) half3(curve(c.r), curve(c.g), curve(c.b))

half3 RRT(half3 aces) {
    half saturation = rgb_2_saturation(aces);
    aces *= 1.0 + glow_fwd(rgb_2_yc(aces), RRT_GLOW_GAIN * sigmoid_shaper(5.0 * saturation - 2.0), RRT_GLOW_MID);
    half redness = Sq(smoothstep(0.0, 1.0, 1.0 - abs(2.0 * center_hue(rgb_2_hue(aces), RRT_RED_HUE) / RRT_RED_WIDTH)));
    aces.r += redness * saturation * (RRT_RED_PIVOT - aces.r) * (1.0 - RRT_RED_SCALE);
    half3 ap1 = clamp(ACES_to_ACEScg(clamp(aces, 0.0, HALF_MAX)), 0.0, HALF_MAX);
    ap1 = lerp(dot(ap1, AP1_RGB2Y), ap1, RRT_SAT_FACTOR);
    return ACEScg_to_ACES(SHADERY_EACH_CHANNEL(segmented_spline_c5_fwd, ap1));
}

half3 ShaderyDimDisplay(half3 oces, half3x3 fromXYZ) {
    half3 ap1 = ACES_to_ACEScg(oces);
    ap1 = Y_2_linCV(SHADERY_EACH_CHANNEL(segmented_spline_c9_fwd, ap1), CINEMA_WHITE, CINEMA_BLACK);
    ap1 = darkSurround_to_dimSurround(ap1);
    ap1 = lerp(dot(ap1, AP1_RGB2Y), ap1, ODT_SAT_FACTOR);
    return saturate(mul(fromXYZ, mul(D60_2_D65_CAT, mul(AP1_2_XYZ_MAT, ap1))));
}
half3 ODT_RGBmonitor_100nits_dim(half3 oces) { return ShaderyDimDisplay(oces, XYZ_2_REC709_MAT); }
half3 ODT_Rec709_100nits_dim(half3 oces) {
    return linear_to_bt1886(ShaderyDimDisplay(oces, XYZ_2_REC709_MAT), 2.4, 1.0, 0.0);
}
half3 ODT_Rec2020_100nits_dim(half3 oces) {
    return linear_to_bt1886(ShaderyDimDisplay(oces, XYZ_2_REC2020_MAT), 2.4, 1.0, 0.0);
}

#endif
