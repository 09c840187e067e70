// Checker: accepts any numbering of the board by knight's moves from the given square.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

void read_tour(Reader& from, long long start) {
    const Integers number = read_permutation(from, 64, "the number");
    Integers square_of(65);
    for (int square = 0; square < 64; ++square) square_of[number[square]] = square;
    from.require(square_of[1] == start, "the 1 is not in column x and row y");
    for (int step = 2; step <= 64; ++step) {
        const long long a = square_of[step - 1], b = square_of[step];
        from.require(std::abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2,
                     "the step to " + std::to_string(step) + " is not a knight's move");
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const auto [x, y] = read_line(input, {{"x", 1, 8}, {"y", 1, 8}});
        read_tour(answer, 8 * (y - 1) + x - 1);
        read_tour(output, 8 * (y - 1) + x - 1);
    });
}
