// The code that a Probe adds to the fragment stage. CodeWriter tells it what happens.
#pragma once

#include "lang/spirv/instruments.h"
#include "lang/spirv/places.h"
#include "lang/spirv/stage_io.h"
#include "lang/spirv/trace_log.h"

#include <optional>

namespace shadery::spirv {

class CodeWriter;

class ProbeWriter {
public:
    ProbeWriter(Builder& builder, Arithmetic& math, Bindings& bindings, Places& places, CodeWriter& code,
                const SourceMap& sources, const Instruments& instruments, std::vector<Site>& sites);

    /// First in `main`.
    void begin(StageIo& io, const ir::Function& entry);
    /// What the stage writes in place of its first colour.
    Value finish(Value color);
    /// Null unless it traces.
    TraceLog* log() { return log_ ? &*log_ : nullptr; }

    void enterFunction(const ir::Function& function);
    void declared(const ir::Variable& variable) { visible_.push_back(&variable); }
    /// Runs `write`, after which the variables that it declared are out of sight.
    void inScope(const std::function<void()>& write);

    /// These record only the user's own code, except for the stage's inputs and outputs.
    void record(Site::Kind kind, Location location, const std::string& name, Value value);
    void assigned(const ir::Expression& target, Location location, Value value);
    void evaluated(const ir::Expression& expression, Value value);
    /// For an operand that was read without being evaluated.
    void remember(const ir::Expression& operand, Value value) { values_[&operand] = value; }
    void discarding(Location location);

    /// Where the user's code comes to that place.
    void passing(Location location);

    /// `operands` are the sample's image operands, by their bit.
    void sampling(const ir::Expression& call, Id sampledImage, Value coordinates,
                  const std::map<std::uint32_t, Words>& operands, const std::function<Value()>& textureSize);

    /// For code that a fragment runs in vain: it records nothing there, and its state is put back afterwards.
    std::vector<Place> state() const;
    void pauseUnless(Value condition);

private:
    bool traces(Location location) const;
    void recordPieces(Site::Kind kind, Location location, const std::string& name, Value value);
    void recordVector(Site::Kind kind, Location location, const std::string& name, Value value);
    void watchForNan(const ir::Expression& operation, Value result);
    void recordFirstNan(Location location);
    Value memberOf(Value whole, const std::string& name, Location location);
    [[noreturn]] void refuseVariable(Location location, std::string message, std::string help = {}) const;
    void show(Value value);

    Builder& builder_;
    Arithmetic& math_;
    Places& places_;
    CodeWriter& code_;
    const SourceMap& sources_;
    const Instruments& instruments_;
    std::vector<Site>& sites_;

    /// Whether this fragment is traced, or else has something to show.
    Place isOn_;
    Place shown_;
    Place firstNan_;
    std::optional<TraceLog> log_;
    std::uint32_t operations_ = 0;

    // The open function's.
    std::string_view function_;
    std::vector<const ir::Variable*> visible_;
    std::unordered_map<const ir::Expression*, Value> values_;
};

} // namespace shadery::spirv
