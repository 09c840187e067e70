// Wrong: reduces the sum and b of a node but not its c, which overflows as the maps compose.
#include <cstdint>

#include "fast_io.hpp"
#include "lazy_segment_tree.hpp"

constexpr std::uint64_t kModulus = 998'244'353;

struct Rules {
    using Value = std::uint64_t;
    struct Update {
        Value b = 1, c = 0;
    };
    static Value combine(Value left, Value right) { return (left + right) % kModulus; }
    static Value apply(Update map, Value sum, int length) {
        return (map.b * sum + map.c % kModulus * length) % kModulus;
    }
    static Update compose(Update later, Update earlier) {
        return {later.b * earlier.b % kModulus, later.b * earlier.c + later.c};
    }
};

int main() {
    rt::FastReader in;
    std::vector<Rules::Value> values(in.read());
    const int queries = in.read();
    for (Rules::Value& value : values) value = in.read();
    rt::LazySegmentTree<Rules> tree(values);
    for (int query = 0, type, begin, end; query < queries; ++query) {
        in >> type >> begin >> end;
        if (type == 0) {
            Rules::Update map;
            in >> map.b >> map.c;
            tree.update(begin, end, map);
        } else {
            std::printf("%d\n", static_cast<int>(tree.query(begin, end)));
        }
    }
}
