// Lines and Queries I: a Li Chao tree. O(log C) an operation.
#include <bits/stdc++.h>
using namespace std;

constexpr int kLeaves = 1 << 17;

struct Line {
    long long a = 0, b = LLONG_MIN;
    long long at(int x) const { return a * x + b; }
};

vector<Line> tree(2 * kLeaves);

// The node covers x from low to high, both included.
void insert(int node, int low, int high, Line line) {
    const int middle = (low + high) / 2;
    Line& kept = tree[node];
    if (line.at(middle) > kept.at(middle)) swap(line, kept);
    if (line.at(low) > kept.at(low)) insert(2 * node, low, middle, line);
    if (line.at(high) > kept.at(high)) insert(2 * node + 1, middle + 1, high, line);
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
            cin >> line.a >> line.b;
            insert(1, 0, kLeaves - 1, line);
        } else {
            int x;
            cin >> x;
            long long best = LLONG_MIN;
            for (int node = kLeaves + x; node > 0; node /= 2) best = max(best, tree[node].at(x));
            cout << best << '\n';
        }
    }
}
