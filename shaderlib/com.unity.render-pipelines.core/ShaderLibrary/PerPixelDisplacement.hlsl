// Parallax occlusion mapping. The shader first defines PerPixelHeightDisplacementParam and
// ComputePerPixelHeightDisplacement. With a new POM_NAME_ID it may include this file again, so there is no guard.
#ifndef POM_USER_DATA_PARAMETERS
#define POM_USER_DATA_PARAMETERS
#endif
#ifndef POM_USER_DATA_ARGUMENTS
#define POM_USER_DATA_ARGUMENTS
#endif

#undef SHADERY_POM_NAME
#ifdef POM_NAME_ID
#define SHADERY_POM_NAME(name) CALL_MERGE_NAME(name, POM_NAME_ID)
#else
#define SHADERY_POM_NAME(name) name
#endif

// The ray's depth below the top is `depth`; the result is how far the surface stands above the ray there.
#define SHADERY_POM_EXCESS(depth) \
    (SHADERY_POM_NAME(ComputePerPixelHeightDisplacement)(reach * (depth), mip, surface POM_USER_DATA_ARGUMENTS) - \
     1.0 + (depth))

// Returns the UV offset. The effect fades out over one mip level past `lastMip`.
real2 SHADERY_POM_NAME(ParallaxOcclusionMapping)(real mip, real lastMip, int steps, real3 viewTS,
                                                 PerPixelHeightDisplacementParam surface,
                                                 out real height POM_USER_DATA_PARAMETERS) {
    real2 reach = -viewTS.xy / viewTS.z;

    // Each pair is (depth, excess). March until they lie on both sides of the surface.
    real2 outside = real2(0.0, SHADERY_POM_EXCESS(0.0));
    real2 inside = real2(1.0 / steps, SHADERY_POM_EXCESS(1.0 / steps));
    for (int taken = 0; taken < steps && inside.y <= 0.0; ++taken) {
        outside = inside;
        inside.x += 1.0 / steps;
        inside.y = SHADERY_POM_EXCESS(inside.x);
    }

    // Then close in by false position.
    real2 hit = inside;
    for (int refinement = 0; refinement < 3; ++refinement) {
        hit.x = (outside.x * inside.y - inside.x * outside.y) / (inside.y - outside.y);
        hit.y = SHADERY_POM_EXCESS(hit.x);
        if (abs(hit.y) <= 0.01) break;
        if (hit.y > 0.0) inside = hit;
        else outside = hit;
    }

    height = 1.0 - hit.x + hit.y;
    return reach * hit.x * (1.0 - saturate(mip - lastMip));
}
