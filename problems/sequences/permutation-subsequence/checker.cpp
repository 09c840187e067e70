// Checker: accepts any common subsequence that is as long as the expected one.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

bool is_subsequence(const Integers& part, const Integers& whole) {
    auto next = part.begin();
    for (const long long value : whole) next += next != part.end() && *next == value;
    return next == part.end();
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const Integers a = input.integers("a", n);
        const Integers b = input.integers("b", m);
        check_optimum(answer, output, Best::largest, [&](Reader& from) {
            const long long length = from.integer("the length", 0, std::min(n, m));
            const Integers values = from.integers("a value", length);
            from.require(is_subsequence(values, a), "the values are no subsequence of a");
            from.require(is_subsequence(values, b), "the values are no subsequence of b");
            return length;
        });
    });
}
