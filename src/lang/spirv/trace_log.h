// How a traced fragment's records get into kTraceBuffer.
//
// The software device inlines every call, and is very slow to compile code with many writes to a buffer.
// So there each place that records has a slot in a private array, which costs a few moves, and a
// loop empties the slots into the buffer: in each round of a loop that records, before a discard, and at the end.
// Slots are numbered in the order of the inlined code, which between two such points is the order in which it runs.
// Each function is given the number of its first slot, so that every number is a constant once it is inlined.
//
// A GPU would reserve that array for each of its threads, and so appends each record at once.
#pragma once

#include "lang/spirv/instruments.h"
#include "lang/spirv/places.h"

#include <array>

namespace shadery::spirv {

class CodeWriter;

class TraceLog {
public:
    /// Nothing is recorded while `isOn` is false.
    TraceLog(Builder& builder, Arithmetic& math, Bindings& bindings, Places& places, CodeWriter& code,
             const Place& isOn);

    /// In `main`: turns `isOn` on if the fragment lies in the traced pixel.
    void begin(Value fragmentCoordinates);
    Value fragmentNumber() { return places_.load(fragmentNumber_); }

    /// `main` is entered already.
    void enterFunction(Id function, Id firstSlot);
    /// The first slot of a call that the open function makes next.
    Id slotsForCall(Id function);

    /// `words` is a `uint` or a vector of them.
    void add(std::uint32_t site, Value words);
    /// Puts all that has been added in the buffer.
    void flush();
    /// At the start of a loop's round. What it gives is for endLoop, which follows all of the loop's code.
    Id beginRound();
    void endLoop(Id loop);

    /// Last of all. No function may be open.
    void writeFunctions();

private:
    /// The next slot of a function, or those of a function that it calls.
    struct Step {
        /// A constant that is to hold how many of the function's slots come before.
        Id offset = 0;
        Id callee = 0;
        std::uint32_t slots = 0;
    };

    Id slotAt(Id offset);
    Id addStep(Id callee, std::uint32_t slots);
    std::uint32_t layOut(Id function);
    Place traceWord(std::size_t byteOffset, Id wordIndex = 0);
    Value claim(std::size_t counterOffset);
    Place slotIn(Id array, Value slot, const ir::Type* type);
    void call(const Words& functionAndArguments);
    void define(Id function, const std::vector<const ir::Type*>& parameters,
                const std::function<void(const Values&)>& body);
    void forEachSlot(Value end, const std::function<void(Value)>& body);
    void append(Value site, Value words);
    void fill(Value slot, Value site, Value words);
    void emptySlots(Value end, Value next);

    Builder& builder_;
    Arithmetic& math_;
    Places& places_;
    CodeWriter& code_;

    ir::Type bufferType_;
    ir::Variable buffer_;
    Place isOn_;
    Place fragmentNumber_;
    /// No slot before this one holds a record.
    Place firstFilled_;
    /// By slot: the site plus 1, or 0 if it is empty; and the record's words.
    Id sites_ = 0, words_ = 0;

    Id clear_, flush_, beginRound_;
    /// By the number of words, from 1.
    std::array<Id, 4> add_{};

    /// By function.
    std::map<Id, std::vector<Step>> steps_;
    std::map<Id, std::uint32_t> slotCounts_;
    Id function_;
    Id firstSlot_;
};

} // namespace shadery::spirv
