// Checker: accepts any four non-negative integers whose squares add up to n.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long t = input.integer("t");
        for (const long long n : input.integers("n", t)) {
            for (Reader* from : {&answer, &output}) {
                long long sum = 0;
                for (const long long root : from->integers("a number", 4, 0, n)) sum += root * root;
                from->require(sum == n, "the squares add up to " + std::to_string(sum) + ", not " +
                                            std::to_string(n));
            }
        }
    });
}
