// Leaves out the right end of every range.
#include <bits/stdc++.h>
using namespace std;

constexpr int kLeaves = 1 << 17;
constexpr long long kNone = LLONG_MIN;

struct Line {
    long long a = 0, b = kNone;
    long long at(int x) const { return a * x + b; }
};

vector<Line> tree(2 * kLeaves);

// The node covers x from low to high, and the line from l to r, all included.
void insert(int node, int low, int high, Line line, int l, int r) {
    const int middle = (low + high) / 2;
    bool left = l <= middle, right = middle < r;
    if (l <= low && high <= r) {
        Line& kept = tree[node];
        if (line.at(middle) > kept.at(middle)) swap(line, kept);
        left = line.at(low) > kept.at(low);
        right = line.at(high) > kept.at(high);
    }
    if (left) insert(2 * node, low, middle, line, l, r);
    if (right) insert(2 * node + 1, middle + 1, high, line, l, r);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    while (n--) {
        int type;
        cin >> type;
        if (type == 1) {
            Line line;
            int l, r;
            cin >> line.a >> line.b >> l >> r;
            if (l < r) insert(1, 0, kLeaves - 1, line, l, r - 1);
        } else {
            int x;
            cin >> x;
            long long best = kNone;
            for (int node = kLeaves + x; node > 0; node /= 2) best = max(best, tree[node].at(x));
            cout << (best == kNone ? "NO" : to_string(best)) << '\n';
        }
    }
}
