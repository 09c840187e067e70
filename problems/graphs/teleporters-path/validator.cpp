// Validator: n and m, and m different teleporters.
#include "toolkit.hpp"
#include "trails.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        require_no_repeats(in, read_graph(in, {.fewest_vertices = 2}).edges, Travel::one_way);
    });
}
