// Validator: the string, and a k of at most n (n + 1) / 2.
#include "toolkit.hpp"
#include "substring_texts.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const long long n = std::ssize(read_substring_text(in));
        read_line(in, {{"k", 1, n * (n + 1) / 2}});
    });
}
