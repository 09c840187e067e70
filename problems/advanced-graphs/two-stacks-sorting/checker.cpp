// Checker: plays the chosen stacks, popping each number as soon as it is due and on top.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers list = input.integers("a number", n);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            Integers stacks[2] = {{0}, {0}};
            long long due = 1;
            for (const long long value : list) {
                stacks[from.integer("a stack", 1, 2) - 1].push_back(value);
                for (; stacks[0].back() == due || stacks[1].back() == due; ++due) {
                    stacks[stacks[1].back() == due].pop_back();
                }
            }
            from.require(due > n, std::to_string(due) + " is buried under a larger number");
        });
    });
}
