#include "pipeline/drawing/draw_list.h"

#include "pipeline/baked_light.h"
#include "pipeline/binding/binder.h"
#include "pipeline/drawing/compile_ahead.h"
#include "pipeline/drawing/resolve_state.h"
#include "pipeline/drawing/sort_order.h"
#include "pipeline/drawing/topology.h"
#include "pipeline/features/pass_buffers.h"
#include "scene/baked_light.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace shadery::pipeline {
namespace {

/// One variant of a pass, made when the first draw needs it.
struct Variant {
    std::optional<Binder> binder;
    frame::ShadingId shading{};
    std::map<const geometry::Mesh*, geometry::MeshPointer> meshes;
};

struct MaterialPass {
    ChosenPass chosen;
    Lightmapping lightmapping = Lightmapping::None;
    Variant single;
    Variant instanced;
};

struct MaterialEntry {
    int queue = 0;
    /// What keeps all its objects from being instanced.
    frame::Unbatched obstacle = frame::Unbatched::No;
    std::vector<MaterialPass> passes;
    /// How many items have each mesh and sub-mesh.
    std::map<std::pair<const geometry::Mesh*, std::uint32_t>, std::size_t> uses;

    bool instancing() const { return obstacle == frame::Unbatched::No; }
};

/// What objects with one mesh and material must also share to be drawn together.
struct BatchKey {
    bool alone = false;
    bool mirrored = false;
    LightList lights;
    /// Of the lightmaps and probe values that are not per instance, counted in the order of their first use.
    std::size_t bakedLight = 0;
    /// Of its reflection probes, counted likewise.
    std::size_t probes = 0;

    auto operator<=>(const BatchKey&) const = default;
};

/// A sub-mesh with one of its object's materials.
struct Item {
    const Renderer* renderer;
    MaterialEntry* material;
    const geometry::Mesh* mesh;
    std::uint32_t subMesh;
    SortPlace place;
    /// The item's place in the order, or that of the first of those that it may be instanced with.
    std::size_t rank = 0;
    BatchKey batch;

    auto geometry() const { return std::tuple(material, mesh, subMesh); }
};

class DrawList {
public:
    DrawList(std::vector<frame::Draw>& draws, const DrawScope& scope, const View& view, const DrawFilter& filter)
        : draws_(draws), scope_(scope), frame_(scope.context.frame), view_(view), filter_(filter) {}

    void draw(const Renderers& renderers) {
        compileAhead(scope_.context.compiler, materialsOf(renderers), filter_);
        items_.reserve(renderers.size());
        for (const Renderer* renderer : renderers)
            if (scene::hasLayer(filter_.layers, renderer->object->layer))
                collect(*renderer);
        sort();
        if (draws_.empty())
            draws_.reserve(items_.size());
        const auto sameGeometry = [](const Item& a, const Item& b) { return a.geometry() == b.geometry(); };
        for (const auto run : items_ | std::views::chunk_by(sameGeometry))
            drawRun(run);
    }

private:
    Lightmapping lightmappingFor(const scene::Renderer& object) const {
        return scope_.role == frame::Role::Shadows ? Lightmapping::None : lightmappingOf(object);
    }

    /// Those in the filter's layers and queues, each once.
    std::vector<MaterialInScope> materialsOf(const Renderers& renderers) {
        std::vector<MaterialInScope> found;
        std::set<std::pair<const scene::Material*, Lightmapping>> seen;
        for (const Renderer* renderer : renderers) {
            const scene::Renderer& object = *renderer->object;
            if (!scene::hasLayer(filter_.layers, object.layer) || object.instances)
                continue;
            const Lightmapping lightmapping = lightmappingFor(object);
            for (const scene::MaterialPointer& material : object.materials)
                if (seen.insert({material.get(), lightmapping}).second && material && material->shader &&
                    filter_.queues.contains(queueOf(material)))
                    found.push_back({material.get(), scopeFor(lightmapping)});
        }
        return found;
    }

    void collect(const Renderer& renderer) {
        static const scene::MaterialPointer kMissing;
        const scene::Renderer& object = *renderer.object;
        const std::vector<scene::MaterialPointer>& materials = object.materials;
        const std::size_t parts = object.mesh->subMeshes.size();
        const bool twoSided = scope_.role == frame::Role::Shadows && object.twoSidedShadows;
        const Lightmapping lightmapping = lightmappingFor(object);
        // As in Unity, materials beyond the last sub-mesh draw that one again.
        for (std::size_t slot = 0; parts > 0 && slot < std::max(parts, materials.size()); ++slot) {
            MaterialEntry& entry =
                entryFor(materials.empty() ? kMissing : materials[std::min(slot, materials.size() - 1)], twoSided,
                         lightmapping, maskRoleOf(object), object.instances != nullptr);
            if (entry.passes.empty())
                continue;
            const auto subMesh = static_cast<std::uint32_t>(std::min(slot, parts - 1));
            items_.push_back({&renderer, &entry, object.mesh.get(), subMesh,
                              sortPlaceOf(renderer, entry.queue, view_, filter_.sort)});
            ++entry.uses[{object.mesh.get(), subMesh}];
        }
    }

    /// With the keywords that the engine sets for such an object.
    DrawScope scopeFor(Lightmapping lightmapping) {
        if (lightmapping == Lightmapping::None)
            return scope_;
        Globals& globals = lightmapGlobals_.try_emplace(lightmapping, &scope_.globals).first->second;
        setUpLightmapping(globals, lightmapping);
        globals.values = scope_.globals.values;
        return {scope_.context, globals, scope_.role, scope_.colorTargets};
    }

    MaterialEntry& entryFor(const scene::MaterialPointer& material, bool twoSided, Lightmapping lightmapping,
                            MaskRole maskRole, bool isProcedural) {
        const auto [found, added] =
            materials_.try_emplace({material.get(), twoSided, lightmapping, maskRole, isProcedural});
        MaterialEntry& entry = found->second;
        if (!added)
            return entry;
        entry.queue = queueOf(material);
        if (!filter_.queues.contains(entry.queue))
            return entry;
        for (ChosenPass& chosen : choosePasses(scopeFor(lightmapping), material, filter_)) {
            chosen.isProcedural = isProcedural;
            if (twoSided)
                chosen.state.cull = shaderlab::Cull::Off;
            if (scope_.role != frame::Role::Shadows)
                applyOverride(chosen.state, stencilFor(maskRole));
            entry.passes.push_back({std::move(chosen), lightmapping});
        }
        entry.obstacle = isProcedural
                             ? frame::Unbatched::InstancingOff
                             : obstacleOf(filter_.overrideMaterial ? filter_.overrideMaterial : material, entry.passes);
        return entry;
    }

    frame::Unbatched obstacleOf(const scene::MaterialPointer& material, std::span<const MaterialPass> passes) const {
        if (!material || !material->instancing)
            return frame::Unbatched::InstancingOff;
        if (!std::ranges::all_of(passes,
                                 [](const MaterialPass& pass) { return hasInstancedVariant(*pass.chosen.pass); }))
            return frame::Unbatched::NoInstancedVariant;
        // A batch draws one pass for all its objects before the next, which would disturb an order that matters.
        return passes.size() == 1 || filter_.sort == Sort::FrontToBack ? frame::Unbatched::No
                                                                       : frame::Unbatched::SeveralPasses;
    }

    void sort() {
        if (filter_.sort == Sort::AsGiven)
            return;
        std::ranges::stable_sort(items_, {}, &Item::place);
        if (filter_.sort == Sort::BackToFront)
            return;
        std::map<decltype(Item().geometry()), std::size_t> firstRanks;
        for (std::size_t rank = 0; rank < items_.size(); ++rank) {
            Item& item = items_[rank];
            item.rank =
                item.material->instancing() ? firstRanks.try_emplace(item.geometry(), rank).first->second : rank;
        }
        std::ranges::stable_sort(items_, {}, &Item::rank);
    }

    Variant& variantOf(MaterialPass& pass, bool instanced) {
        Variant& variant = instanced ? pass.instanced : pass.single;
        if (!variant.binder) {
            const DrawScope scope = scopeFor(pass.lightmapping);
            variant.shading = frame_.shadings.add(makeShading(scope, pass.chosen, instanced));
            variant.binder.emplace(scope.context, scope.globals, frame_.shadings[variant.shading]);
        }
        return variant;
    }

    /// `run` has one material and sub-mesh.
    void drawRun(std::span<Item> run) {
        std::size_t capacity = run.front().material->instancing() ? run.size() : 1;
        if (capacity > 1) {
            for (MaterialPass& pass : run.front().material->passes) {
                const Binder& binder = *variantOf(pass, true).binder;
                capacity = std::min(capacity, binder.capacity());
                for (Item& item : run)
                    narrowBatch(item, binder);
            }
            if (filter_.sort == Sort::FrontToBack)
                std::ranges::stable_sort(run, {}, &Item::batch);
        }
        for (std::size_t first = 0, count = 0; first < run.size(); first += count) {
            const BatchKey& key = run[first].batch;
            count = 1;
            while (!key.alone && count < std::min(capacity, run.size() - first) && run[first + count].batch == key)
                ++count;
            drawBatch(run.subspan(first, count), whyUnbatched(run, first, count));
        }
    }

    /// Of the batch of `count` items from `first`, judged against its neighbour in the run.
    static frame::Unbatched whyUnbatched(std::span<const Item> run, std::size_t first, std::size_t count) {
        const Item& item = run[first];
        if (item.material->uses.at({item.mesh, item.subMesh}) == count)
            return frame::Unbatched::No;
        if (!item.material->instancing())
            return item.material->obstacle;
        if (count == run.size())
            return frame::Unbatched::Order;
        const BatchKey& other = run[first > 0 ? first - 1 : count].batch;
        if (item.batch.alone || other.alone)
            return frame::Unbatched::PropertyBlock;
        if (item.batch.mirrored != other.mirrored)
            return frame::Unbatched::Mirrored;
        return item.batch != other ? frame::Unbatched::Lights : frame::Unbatched::Full;
    }

    std::size_t numberOfBaked(const void* light) {
        return bakedNumbers_.try_emplace(light, bakedNumbers_.size() + 1).first->second;
    }

    void narrowBatch(Item& item, const Binder& binder) {
        if (const auto& baked = item.renderer->object->baked) {
            if (!binder.canInstance(bakedUniformsOf(*baked)))
                item.batch.bakedLight = numberOfBaked(baked.get());
            else if (item.batch.bakedLight == 0 && !binder.canInstance(bakedTexturesOf(*baked)))
                item.batch.bakedLight = numberOfBaked(baked->lightmap.get());
        }
        item.batch.alone |= !binder.canInstance(item.renderer->object->properties);
        item.batch.mirrored = item.renderer->mirrored;
        if (const auto& probes = item.renderer->probes; probes && !binder.canInstance(*probes))
            item.batch.probes = numberOfBaked(probes.get());
        if (binder.readsLights())
            item.batch.lights = item.renderer->lights;
    }

    void drawBatch(std::span<const Item> batch, frame::Unbatched unbatched) {
        instances_.clear();
        frame::RendererRange ids{.first = static_cast<std::uint32_t>(frame_.renderers.size())};
        for (const Item& item : batch) {
            instances_.push_back(item.renderer);
            if (item.renderer->id) {
                frame_.renderers.push_back(*item.renderer->id);
                ++ids.count;
            }
        }
        const Item& first = batch.front();
        const scene::Renderer& object = *first.renderer->object;
        for (MaterialPass& pass : first.material->passes) {
            Variant& variant = variantOf(pass, batch.size() > 1);
            geometry::MeshPointer& mesh = variant.meshes[first.mesh];
            const bool hasOnlyVertices = object.instances && object.instances->vertices > 0;
            if (!mesh)
                mesh = hasOnlyVertices ? object.mesh : meshFor(scope_.context, variant.binder->shading(), object.mesh);
            if (mesh->subMeshes[first.subMesh].indexCount == 0 && !hasOnlyVertices)
                continue;
            draws_.push_back({.object = object.name,
                              .renderers = ids,
                              .shading = variant.shading,
                              .mesh = mesh,
                              .indices = mesh->subMeshes[first.subMesh],
                              .instances = static_cast<std::uint32_t>(batch.size()),
                              .mirrored = first.renderer->mirrored,
                              .unbatched = unbatched,
                              .viewport = view_.viewport(),
                              .bindings = variant.binder->bind(instances_),
                              .subMesh = first.subMesh});
            if (object.instances)
                multiply(draws_.back(), *object.instances, first.subMesh);
        }
    }

    void multiply(frame::Draw& draw, const scene::Instances& instances, std::uint32_t subMesh) const {
        draw.unbatched = frame::Unbatched::No;
        draw.instances *= instances.count;
        draw.isIndexed = instances.vertices == 0;
        if (!draw.isIndexed)
            draw.indices = {0, instances.vertices};
        if (!instances.indirect)
            return;
        draw.instances = 1;
        const std::uint32_t words = instances.argumentWords();
        draw.indirect = wordsAt(scope_.context, scope_.globals,
                                {instances.indirect->buffer, instances.indirect->offset + (4 * words * subMesh)}, words,
                                instances.place);
        if (draw.isIndexed)
            draw.indices = {0, static_cast<std::uint32_t>(draw.mesh->indices.size())};
    }

    std::vector<frame::Draw>& draws_;
    const DrawScope& scope_;
    frame::Frame& frame_;
    const View& view_;
    const DrawFilter& filter_;
    /// By material, by whether both faces are drawn, by the kind of lightmap, by the part in sprite masking, and by
    /// whether the shader places instances.
    std::map<std::tuple<const scene::Material*, bool, Lightmapping, MaskRole, bool>, MaterialEntry> materials_;
    std::map<Lightmapping, Globals> lightmapGlobals_;
    std::map<const void*, std::size_t> bakedNumbers_;
    std::vector<Item> items_;
    Renderers instances_;
};

} // namespace

void appendDraws(std::vector<frame::Draw>& draws, const DrawScope& scope, const View& view, const Renderers& renderers,
                 const DrawFilter& filter) {
    DrawList(draws, scope, view, filter).draw(renderers);
}

} // namespace shadery::pipeline
