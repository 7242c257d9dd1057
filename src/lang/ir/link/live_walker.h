// The walk behind live_code.h. It does what an optimiser's inlining, constant propagation and removal of dead code
// would do, without changing the program.
//
// It runs the stage with every call followed. Each scalar is a constant, or else points into a graph of the uses that
// it needs. A branch on a constant runs one side; any other runs both, and what then differs needs the condition too. A
// loop runs until no further variable turns out to change in it. The live uses and faults are those that the graph
// reaches from the stage's outputs and side effects.
#pragma once

#include "base/flat_map.h"
#include "lang/ir/link/live_code.h"
#include "lang/ir/link/outlook.h"

namespace shadery::ir {

class LiveWalker {
public:
    LiveCode run(const LinkedStage& stage);

private:
    /// An index into the graph. 0 needs nothing.
    using Needs = std::uint32_t;

    struct Node {
        Needs first = 0;
        Needs second = 0;
    };

    /// A scalar or a resource. By default 0, or a resource that was never set.
    struct Cell {
        double constant = 0;
        Needs needs = 0;
        /// 0 for a constant. Any other value has a number of its own, which its copies share.
        std::uint32_t identity = 0;
        Outlook outlook;
        /// No path has written it. Its identity leads to its variable.
        bool isUnset = false;

        bool isKnown() const { return identity == 0; }
        bool is(double number) const { return isKnown() && constant == number; }
        bool operator==(const Cell& other) const { return identity == other.identity && constant == other.constant; }
    };

    using Value = std::vector<Cell>;

    struct State {
        Value memory;
        /// What decides that control comes here.
        Needs path = 0;
        bool isReached = false;
    };

    /// Where `return`, `break` or `continue` leads.
    struct Target {
        State state;
        std::size_t arrivals = 0;
    };

    /// What the latest round of an open loop has shown.
    struct Round {
        Round* outer = nullptr;
        /// The conditions from here on are inside the loop.
        std::size_t firstCondition = 0;
        /// Unrolling may come to a `break` or `return` that is certain, or to the end of an array.
        bool mayBeCutShort = false;
        /// The loop's own condition, as it has to be for the loop to end.
        Outlook end = Outlook::anything(Spread::Counted);
        bool endsByPixel = false;
        /// The derivatives of what the loop computes.
        std::vector<std::pair<Needs, Location>> gradients;
        /// The cells that the body changes, as opposed to the step. Kept only for a loop that may have to be unrolled.
        std::vector<std::size_t> changedByBody;
    };

    struct Frame {
        /// Of the result's cells, which the parameters' follow.
        std::size_t start = 0;
        Target* exit = nullptr;
        Target* breakTarget = nullptr;
        Target* continueTarget = nullptr;
        /// The loop that `break` ends; null in a switch.
        Round* brokenLoop = nullptr;
        /// The innermost loop around the call.
        Round* callersLoop = nullptr;
    };

    struct Place {
        /// What is Outside is unknown, and writing to what is Shared is a side effect.
        enum class Kind : std::uint8_t { Memory, Temporary, Outside, Shared };

        Kind kind = Kind::Temporary;
        const Type* type = nullptr;
        std::size_t first = 0;
        /// Before any swizzle.
        std::uint64_t cells = 0;
        std::optional<std::array<std::uint8_t, 4>> swizzle;
        /// After an index that is not constant, the place may be any of the cells.
        bool isAnywhere = false;
        Cell address;
        /// The index, if it picks a vector's component at run time.
        const Expression* component = nullptr;
        const Variable* global = nullptr;
        Value temporary;

        /// To a field, an element or a component.
        void narrowTo(std::uint32_t part);
    };

    /// One level of the walker's own recursion. Calls multiply the nesting that the parser allows.
    class Descent {
    public:
        explicit Descent(LiveWalker& walker);
        Descent(const Descent&) = delete;
        ~Descent() { --depth_; }

    private:
        std::size_t& depth_;
    };

    // live_code.cpp
    void spend(std::size_t work);
    Needs newNode(Needs first = 0, Needs second = 0);
    Needs join(Needs first, Needs second);
    Needs needsOf(std::span<const Cell> cells);
    /// What comes of both, without an identity yet.
    Cell mix(const Cell& a, const Cell& b) { return {0, join(a.needs, b.needs), 0, a.outlook | b.outlook}; }
    Cell mix(std::span<const Cell> cells);
    Cell unknown(const Cell& source) { return {0, source.needs, ++identities_, source.outlook}; }
    Cell either(const Cell& a, const Cell& b, const Cell& decider);
    Needs note(const LiveUse& use);
    Needs note(const LiveFault& fault);
    Value unsetValue(const Variable& variable);
    /// The cell as an operand: computing with an unset one is a fault.
    Cell use(const Cell& cell, Location location);
    /// Something is written that needs this.
    void affect(Needs needs);
    void initialiseGlobals(const Function& entry);
    std::vector<bool> runEntryPoint(const Signature& signature);
    void keepWhatIsLive();

    // live_statements.cpp
    Value call(const Function& function, std::vector<Value>& arguments);
    void allocate(const Variable& variable, const Value& value);
    Value initialValue(const Variable& variable);
    void execute(const Statement& statement);
    void executeAll(std::span<const Statement* const> statements);
    void executeIf(const Statement& statement);
    void executeSwitch(const Statement& statement);
    void executeCase(const Statement& branch);
    void merge(State& into, const State& other, Outlook decider = {});
    void leaveFor(Target& target);
    std::size_t escapes() const;

    // live_loops.cpp
    void executeLoop(const Statement& loop);
    bool feedBack(State& head, std::vector<bool>& changes, Outlook least);
    void executeRound(const Statement& loop, const State& head, Target& exit);
    void testLoop(const Expression& condition, Target& exit);
    void noteExit(Round& round) const;
    void noteGradient(Needs use, const Cell& operand, Location location);
    void judgeUnrolling(const Statement& loop, const Round& round, const State& entry, Needs isLive);
    bool takesTooManyRounds(const Statement& loop, const Round& round, const State& entry);

    // live_places.cpp
    Place placeOf(const Expression& expression);
    Place placeOf(const Variable& variable);
    void index(Place& place, const Expression& expression, const Value& position);
    Value read(const Place& place);
    Value readCountedResource(const Place& place, std::span<const Cell> candidates);
    void write(const Place& place, const Value& value);

    // live_expressions.cpp
    Value evaluate(const Expression& expression);
    Cell convert(const Cell& cell, const Type& from, const Type& to);
    Value convert(const Value& value, const Type& from, const Type& to);
    Value compute(const Expression& expression);
    Value evaluateConstruct(const Expression& expression);
    Value evaluateAssignment(const Expression& expression);
    Value evaluateCall(const Expression& expression);
    Value evaluatePerComponent(const Expression& expression);
    Cell componentOf(const Expression& expression, const std::array<Cell, 3>& operands);
    Value evaluateIntrinsic(const Expression& call);
    Value evaluateMethod(const Expression& call);
    Cell evaluateArguments(const Expression& call, std::size_t first, std::string_view roles, Cell sources);
    Value unknownValue(const Type& type, const Cell& source);
    const Variable* globalIn(const Cell& resource, LiveUse& use) const;

    std::vector<Node> nodes_{1};
    std::vector<Needs> effects_;
    std::vector<std::pair<Needs, LiveUse>> uses_;
    std::vector<std::pair<Needs, LiveFault>> faults_;
    LiveCode result_;
    std::uint32_t identities_ = 0;
    /// The identity of the first unset cell of each variable, in rising order.
    std::vector<std::pair<std::uint32_t, const Variable*>> unsetVariables_;
    /// The global that a resource's cell was read from, by its identity.
    std::unordered_map<std::uint32_t, const Variable*> resources_;
    std::size_t work_ = 0;
    std::size_t depth_ = 0;

    State state_{.isReached = true};
    FlatMap<const Variable*, std::size_t> addresses_;
    Frame frame_;
    Round* round_ = nullptr;
    /// Of the open branches, each as it has to be for control to come here.
    std::vector<Outlook> conditions_;
    const Place* assignmentTarget_ = nullptr;
};

} // namespace shadery::ir
