// Validator: n and m, and m streets, no two between the same crossings.
#include "toolkit.hpp"
#include "trails.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        require_no_repeats(in, read_graph(in, {2, 500, 1000}).edges, Travel::both_ways);
    });
}
