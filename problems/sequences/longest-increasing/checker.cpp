// Checker: accepts any strictly increasing subsequence as long as the expected one.
// The expected answer is held to the same rules, and to be beaten is a judge error.
#include "toolkit.hpp"

using namespace toolkit;

// Returns its length.
long long read_subsequence(Reader& from, const Integers& values) {
    const long long length = from.integer("K", 1, std::ssize(values));
    const Integers indices = from.integers("an index", length, 0, std::ssize(values) - 1);
    for (long long i = 1; i < length; ++i) {
        const long long before = indices[i - 1];
        const long long index = indices[i];
        if (before < index && values[before] < values[index]) continue;
        from.fail("index " + std::to_string(index) + " follows " + std::to_string(before) +
                  (before < index ? ", but its value is not greater" : ", but is not greater"));
    }
    return length;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Integers values = input.integers("a", input.integer("N"));
        const long long longest = read_subsequence(answer, values);
        const long long length = read_subsequence(output, values);
        answer.require(length <= longest, "the output has a longer subsequence");
        output.require(length == longest, "K = " + std::to_string(length) + ", but " +
                                              std::to_string(longest) + " is possible");
    });
}
