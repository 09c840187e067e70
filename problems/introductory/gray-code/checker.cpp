// Checker: accepts all 2^n strings in any order in which neighbours differ in one position.
#include "toolkit.hpp"

using namespace toolkit;

void read_code(Reader& from, long long n) {
    std::vector<bool> seen(std::size_t{1} << n);
    unsigned long previous = 0;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        const std::string bits = from.word("the string", "01", n, n);
        const unsigned long value = std::stoul(bits, nullptr, 2);
        if (seen[value]) from.fail(bits + " appears twice");
        if (i > 0 && !std::has_single_bit(value ^ previous)) {
            from.fail(bits + " differs from the string before it in more than one position");
        }
        seen[value] = true;
        previous = value;
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        read_code(answer, n);
        read_code(output, n);
    });
}
