#include "lazy_segment_tree.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "sequence_support.hpp"
#include "support.hpp"

namespace lazy_segment_tree_test {

// Updates that do not commute, modulo 2^64.
struct AffineSum {
    using Value = std::uint64_t;
    struct Update {
        Value scale = 1;
        Value shift = 0;
    };
    static Value combine(Value left, Value right) { return left + right; }
    static Value apply(Update map, Value sum, int length) {
        return map.scale * sum + map.shift * length;
    }
    static Update compose(Update later, Update earlier) {
        return {later.scale * earlier.scale, later.scale * earlier.shift + later.shift};
    }
};

// Values that do not commute.
struct PaintedText {
    using Value = std::string;
    using Update = char;
    static Value combine(const Value& left, const Value& right) { return left + right; }
    static Value apply(Update paint, const Value& text, int length) {
        return paint == 0 ? text : Value(length, paint);
    }
    static Update compose(Update later, Update earlier) { return later == 0 ? earlier : later; }
};

// Value{} is not neutral here.
struct AddMinimum {
    using Value = long long;
    using Update = long long;
    static Value combine(Value left, Value right) { return std::min(left, right); }
    static Value apply(Update add, Value least, int /*length*/) { return least + add; }
    static Update compose(Update later, Update earlier) { return later + earlier; }
};

template <class Rules, class Draw>
void check_against_array(const typename Rules::Value& initial, Draw draw_update) {
    support::Random random(5);
    for (int n = 1; n <= 35; ++n) {
        std::vector values(n, initial);
        for (auto& value : values) value = Rules::apply(draw_update(random), value, 1);
        rt::LazySegmentTree<Rules> tree(values);
        for (int round = 0; round < 60; ++round) {
            const auto [begin, end] = random.range(n);
            if (random.one_in(2)) {
                const auto change = draw_update(random);
                tree.update(begin, end, change);
                for (int i = begin; i < end; ++i) values[i] = Rules::apply(change, values[i], 1);
            } else if (begin == end || random.one_in(5)) {
                const int index = random.integer(0, n - 1);
                ASSERT_EQ(tree.get(index), values[index]);
                tree.set(index, values[index] = initial);
            } else {
                ASSERT_EQ(tree.query(begin, end),
                          std::accumulate(values.begin() + begin + 1, values.begin() + end,
                                          values[begin], Rules::combine))
                    << "n = " << n << ", round " << round;
            }
        }
    }
}

TEST(LazySegmentTree, ComposesUpdatesInOrder) {
    check_against_array<AffineSum>(1, [](support::Random& random) {
        return AffineSum::Update{random.bits() | 1, random.bits()};
    });
}

TEST(LazySegmentTree, CombinesValuesInOrder) {
    check_against_array<PaintedText>(
        "?", [](support::Random& random) { return support::random_letter(random)[0]; });
}

TEST(LazySegmentTree, NeedsNoNeutralValue) {
    check_against_array<AddMinimum>(1000,
                                    [](support::Random& random) { return random.integer(-9, 9); });
    rt::LazySegmentTree<AddMinimum> empty(std::vector<long long>{});
    empty.update(0, 0, 1);
    EXPECT_EQ(empty.size(), 0);
    const rt::LazySegmentTree<AddMinimum> tree({5, 6, 7});
    const auto positive = [](long long least) { return least > 0; };
    EXPECT_EQ(tree.max_right(0, positive), 3);
    EXPECT_EQ(tree.min_left(3, positive), 0);
}

TEST(LazySegmentTree, SearchesThroughPendingUpdates) {
    support::Random random(6);
    for (int n = 0; n <= 35; ++n) {
        std::string text = support::random_text(random, n);
        rt::LazySegmentTree<PaintedText> tree(support::letters_of(text));
        for (int round = 0; round < 20; ++round) {
            const auto [begin, end] = random.range(n);
            support::expect_searches_find(tree, text, begin, end);
            const char paint = support::random_letter(random)[0];
            tree.update(begin, end, paint);
            std::fill(text.begin() + begin, text.begin() + end, paint);
        }
    }
}

TEST(LazySegmentTreeDeathTest, RefusesBadArguments) {
    rt::LazySegmentTree<AddMinimum> tree({5, 6, 7});
    const auto always = [](long long) { return true; };
    EXPECT_ASSERTS(tree.update(0, 4, 1));
    EXPECT_ASSERTS(tree.query(1, 1));
    EXPECT_ASSERTS(tree.set(3, 1));
    EXPECT_ASSERTS(tree.max_right(4, always));
    EXPECT_ASSERTS(tree.min_left(-1, always));
}

}  // namespace lazy_segment_tree_test
