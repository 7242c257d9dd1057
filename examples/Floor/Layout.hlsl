// Which part of the texture lies at a place on the floor, and what grows there. The floor and the grass share it.
#ifndef EFFECTS_FLOOR_LAYOUT_INCLUDED
#define EFFECTS_FLOOR_LAYOUT_INCLUDED

#include "../Common/Random.hlsl"

struct Tile
{
    float2 uv;
    // Turns a direction on the floor (x, z) into one in the texture. Its transpose turns it back.
    float2x2 turn;
    // The texture's widths in one cell.
    float scale;
};

// The atlas's column for west and east edges, or its row for south and north ones: 00, 01, 11, 10.
float WangIndex(uint first, uint second)
{
    return 2 * first + (first ^ second);
}

// `place` is in cells.
Tile TileAt(float2 place)
{
    int2 cell = (int2)floor(place);
    float2 inside = place - floor(place);
    Tile tile;
    tile.turn = float2x2(1, 0, 0, 1);
    tile.scale = 1;
#if defined(_LAYOUT_WANG)
    // The random bits belong to the edges, not the cells, so two neighbours draw the same one.
    uint own = RandomBits(cell, 0);
    uint east = RandomBits(cell + int2(1, 0), 0);
    uint north = RandomBits(cell + int2(0, 1), 0);
    float2 corner = float2(WangIndex(own & 1, east & 1), WangIndex((own >> 1) & 1, (north >> 1) & 1));
    tile.scale = 0.25;
    tile.uv = (corner + inside) * tile.scale;
#else
    uint bits = RandomBits(cell, 0);
    float2 signs = float2((bits & 1) != 0 ? -1 : 1, (bits & 2) != 0 ? -1 : 1);
    #if defined(_LAYOUT_ROTATE)
    float2 axis = (bits & 2) != 0 ? float2(0, signs.x) : float2(signs.x, 0);
    tile.turn = float2x2(axis.x, -axis.y, axis.y, axis.x);
    #elif defined(_LAYOUT_FLIP)
    tile.turn = float2x2(signs.x, 0, 0, signs.y);
    #endif
    tile.uv = mul(tile.turn, inside - 0.5) + 0.5;
#endif
    return tile;
}

// Above 0 where plants grow: in the joints at the rim of a patch, and over the stones in its middle.
float Growth(float noise, float height, float amount)
{
    return 5 * (noise - 0.5) + 3.2 * amount - 1.4 - height;
}

#endif
