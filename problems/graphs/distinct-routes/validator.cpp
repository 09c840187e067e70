// Validator: n and m, and m different teleporters.
#include "toolkit.hpp"
#include "trails.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        require_no_repeats(in, read_graph(in, {2, 500, 1000}).edges, Travel::one_way);
    });
}
