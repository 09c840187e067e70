// Monster Game II: each kill is a line, and a Li Chao tree gives the lowest. O(n log S).
#include <bits/stdc++.h>

// BEGIN TEMPLATE li_chao_tree.hpp
// The minimum of lines y = slope * x + intercept at integers x of a half-open range; for the
// maximum, negate the lines and the answer. The range's length must fit in a long long, as must
// slope * x and y wherever a line is defined. With w the length: O(log w) a line or a query, and
// O(log^2 w) a segment. A line takes O(1) memory, and a segment O(log w).

#include <cassert>
#include <optional>
#include <utility>
#include <vector>

namespace rt {

class LiChaoTree {
public:
    LiChaoTree(long long begin, long long end) : begin_(begin), end_(end) { assert(begin < end); }

    void add_line(long long slope, long long intercept) {
        sink(0, begin_, end_, {slope, intercept});
    }

    // A line that is defined only for x in [begin, end).
    void add_segment(long long begin, long long end, long long slope, long long intercept) {
        assert(begin_ <= begin && begin <= end && end <= end_);
        if (begin < end) cover(0, begin_, end_, begin, end, {slope, intercept});
    }

    // Nothing if no line is defined at x.
    std::optional<long long> minimum(long long x) const {
        assert(begin_ <= x && x < end_);
        std::optional<long long> least;
        long long low = begin_;
        long long high = end_;
        int node = 0;
        do {
            const std::optional<Line>& line = nodes_[node].line;
            if (line && (!least || line->at(x) < *least)) least = line->at(x);
            const long long middle = low + (high - low) / 2;
            (x < middle ? high : low) = middle;
            node = nodes_[node].children[x >= middle];
        } while (node != 0);
        return least;
    }

private:
    struct Line {
        long long slope;
        long long intercept;
        long long at(long long x) const { return slope * x + intercept; }
    };

    struct Node {
        std::optional<Line> line;
        int children[2] = {0, 0};  // 0, the root, stands for none
    };

    int child(int node, bool right) {
        if (nodes_[node].children[right] == 0) {
            nodes_[node].children[right] = static_cast<int>(nodes_.size());
            nodes_.emplace_back();
        }
        return nodes_[node].children[right];
    }

    // A node keeps the line that is lower at its middle. The other can win on one side only.
    void sink(int node, long long low, long long high, Line line) {
        while (nodes_[node].line) {
            Line& kept = *nodes_[node].line;
            const long long middle = low + (high - low) / 2;
            if (line.at(middle) < kept.at(middle)) std::swap(line, kept);
            const bool right = line.at(high - 1) < kept.at(high - 1);
            if (!right && line.at(low) >= kept.at(low)) return;
            (right ? low : high) = middle;
            node = child(node, right);
        }
        nodes_[node].line = line;
    }

    void cover(int node, long long low, long long high, long long begin, long long end, Line line) {
        if (begin <= low && high <= end) return sink(node, low, high, line);
        const long long middle = low + (high - low) / 2;
        if (begin < middle) cover(child(node, false), low, middle, begin, end, line);
        if (middle < end) cover(child(node, true), middle, high, begin, end, line);
    }

    long long begin_;
    long long end_;
    std::vector<Node> nodes_{Node{std::nullopt, {0, 0}}};
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> strengths(n);
    for (int& s : strengths) cin >> s;
    rt::LiChaoTree lines(1, 1'000'001);
    lines.add_line(x, 0);
    long long time = 0;
    for (const int s : strengths) {
        int f;
        cin >> f;
        time = *lines.minimum(s);
        lines.add_line(f, time);
    }
    cout << time << '\n';
}
