// Wrong: adds c to the sum of a node once, however many elements the node covers.
#include "fast_io.hpp"
#include "lazy_segment_tree.hpp"
#include "modint.hpp"

struct Rules {
    using Value = rt::Mod998244353;
    struct Update {
        Value b = 1, c = 0;
    };
    static Value combine(Value left, Value right) { return left + right; }
    static Value apply(Update map, Value sum, int) { return map.b * sum + map.c; }
    static Update compose(Update later, Update earlier) {
        return {later.b * earlier.b, later.b * earlier.c + later.c};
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
        if (type == 0) tree.update(begin, end, {in.read(), in.read()});
        if (type == 1) std::printf("%d\n", tree.query(begin, end).value());
    }
}
