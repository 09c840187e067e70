// Checker: plays the rounds, which must sort the list and be as few as possible.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

long long play_rounds(Reader& from, Integers values) {
    const long long n = std::ssize(values);
    const long long rounds = from.integer("the number of rounds", 0, n);
    Integers last_round(n);
    for (long long round = 1; round <= rounds; ++round) {
        const auto read_position = [&] {
            const long long i = from.integer("a position", 1, n) - 1;
            from.require(last_round[i] != round, "a position is used twice in one round");
            last_round[i] = round;
            return i;
        };
        for (long long left = from.integer("the number of exchanges", 0, n / 2); left > 0; --left) {
            const long long one = read_position();
            const long long other = read_position();
            std::swap(values[one], values[other]);
        }
    }
    from.require(std::is_sorted(values.begin(), values.end()), "the list is not sorted");
    return rounds;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Integers values = input.integers("x", input.integer("n"));
        check_optimum(answer, output, Best::smallest,
                      [&](Reader& from) { return play_rounds(from, values); });
    });
}
