// Validator: n values, and q operations, each on an array that exists by then.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const QueryLayout layout{1, 1'000'000'000, {" a x", " a b", ""}};  // what follows k
        const auto [n, q] = read_queried_array(in, layout);
        for (long long query = 0, arrays = 1; query < q; ++query) {
            const long long type = in.integer("the query type", 1, 3);
            in.space();
            in.integer("k", 1, arrays);
            read_query_fields(in, layout.patterns[type - 1], n, layout);
            arrays += type == 3;
        }
    });
}
