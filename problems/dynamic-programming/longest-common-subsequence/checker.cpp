// Checker: accepts any subsequence of both arrays that is as long as the expected one.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

bool is_subsequence(const Integers& part, const Integers& whole) {
    std::size_t found = 0;
    for (const long long value : whole) found += found < part.size() && part[found] == value;
    return found == part.size();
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
            from.require(is_subsequence(values, a), "this is no subsequence of the first array");
            from.require(is_subsequence(values, b), "this is no subsequence of the second array");
            return length;
        });
    });
}
