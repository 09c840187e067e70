// The matcher: `matcher < REQUEST` ranks pairs of programs by how alike they are
// (similarity/exchange.hpp has the formats).
#include <cstdio>
#include <exception>

#include "similarity/exchange.hpp"

int main() {
    try {
        similarity::answer_request(stdin, stdout);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
