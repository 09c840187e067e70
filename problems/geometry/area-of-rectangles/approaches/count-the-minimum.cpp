// Sweeps by y. A tree over x adds on ranges, and knows the least number of layers and the length
// that has it. A spare piece at the end keeps that least number at 0. O(n log n).
#include <bits/stdc++.h>

#include "fast_io.hpp"
using namespace std;

struct Node {
    int added, least, length;
};

vector<int> xs;
vector<Node> tree;

void pull(int node) {
    const Node &a = tree[2 * node], &b = tree[2 * node + 1];
    const int least = min(a.least, b.least);
    tree[node].least = least + tree[node].added;
    tree[node].length = (a.least == least) * a.length + (b.least == least) * b.length;
}

void build(int node, int low, int high) {
    if (high - low == 1) {
        tree[node].length = xs[high] - xs[low];
        return;
    }
    build(2 * node, low, (low + high) / 2);
    build(2 * node + 1, (low + high) / 2, high);
    pull(node);
}

void add(int node, int low, int high, int from, int to, int change) {
    if (from <= xs[low] && xs[high] <= to) {
        tree[node].added += change;
        tree[node].least += change;
        return;
    }
    const int middle = (low + high) / 2;
    if (from < xs[middle]) add(2 * node, low, middle, from, to, change);
    if (xs[middle] < to) add(2 * node + 1, middle, high, from, to, change);
    pull(node);
}

int main() {
    rt::FastReader in;
    vector<array<int, 4>> sides;
    for (int n = in.read(); n > 0; --n) {
        int x1, y1, x2, y2;
        in >> x1 >> y1 >> x2 >> y2;
        sides.push_back({y1, 1, x1, x2});
        sides.push_back({y2, -1, x1, x2});
        xs.insert(xs.end(), {x1, x2});
    }
    sort(sides.begin(), sides.end(), [](const auto& a, const auto& b) { return a[0] < b[0]; });
    sort(xs.begin(), xs.end());
    xs.erase(unique(xs.begin(), xs.end()), xs.end());
    const int pieces = xs.size();
    xs.push_back(xs.back() + 1);
    tree.resize(4 * pieces);
    build(1, 0, pieces);
    long long area = 0, last_y = 0;
    for (const auto& [y, change, from, to] : sides) {
        area += (y - last_y) * (xs.back() - xs[0] - tree[1].length);
        last_y = y;
        add(1, 0, pieces, from, to, change);
    }
    cout << area << '\n';
}
