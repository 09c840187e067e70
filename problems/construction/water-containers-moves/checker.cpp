// Checker: plays the steps, which must leave x in A at the stated cost, and that must be the least.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int read_container(Reader& from) { return from.word("a container", "AB", 1, 1)[0] - 'A'; }

// Returns the cost of the step.
long long play_step(Reader& from, const Integers& size, Integers& water) {
    const std::string action = from.token("a step");
    from.require(action == "FILL" || action == "EMPTY" || action == "MOVE",
                 "expected FILL, EMPTY or MOVE");
    const int one = read_container(from);
    if (action == "FILL") return size[one] - std::exchange(water[one], size[one]);
    if (action == "EMPTY") return std::exchange(water[one], 0);
    const int other = read_container(from);
    from.require(one != other, "a container is poured into itself");
    const long long litres = std::min(water[one], size[other] - water[other]);
    water[one] -= litres;
    water[other] += litres;
    return litres;
}

long long play_steps(Reader& from, const Integers& size, long long x) {
    const long long steps = from.integer("the number of steps", 0, Reader::kHighest);
    const long long stated = from.integer("the cost");
    Integers water(2);
    long long cost = 0;
    for (long long i = 0; i < steps; ++i) {
        const long long litres = play_step(from, size, water);
        from.require(litres > 0, "the step moves no water");
        cost += litres;
    }
    from.require(water[0] == x, "A ends with " + std::to_string(water[0]) + " litres");
    from.require(cost == stated,
                 "the steps cost " + std::to_string(cost) + ", not " + std::to_string(stated));
    return cost;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Integers size = input.integers("a size", 2);
        const long long x = input.integer("x");
        long long expected = 0;
        long long found = 0;
        check_witness(answer, output, "-1", [&](Reader& from) {
            (&from == &answer ? expected : found) = play_steps(from, size, x);
        });
        check_optimum(answer, output, Best::smallest,
                      [&](Reader& from) { return &from == &answer ? expected : found; });
    });
}
