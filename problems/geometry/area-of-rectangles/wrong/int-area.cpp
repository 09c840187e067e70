// Keeps only 32 bits of the area.
#include <bits/stdc++.h>
using namespace std;

struct Side {
    int x, change, low, high;
};

struct Node {
    int length = 0, layers = 0, covered = 0;
};

int leaves;
vector<Node> tree;  // node i has the children 2i and 2i + 1; the leaves come last

void refresh(int i, int change) {
    tree[i].layers += change;
    const int below = i < leaves ? tree[2 * i].covered + tree[2 * i + 1].covered : 0;
    tree[i].covered = tree[i].layers > 0 ? tree[i].length : below;
}

// Changes the layers on the leaves [begin, end).
void add(int begin, int end, int change) {
    for (int l = begin + leaves, r = end + leaves; l < r; l /= 2, r /= 2) {
        if (l % 2 == 1) refresh(l++, change);
        if (r % 2 == 1) refresh(--r, change);
    }
    for (int i = (begin + leaves) / 2; i > 0; i /= 2) refresh(i, 0);
    for (int i = (end - 1 + leaves) / 2; i > 0; i /= 2) refresh(i, 0);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 4>> rugs(n);
    vector<int> ys;
    for (auto& [x1, y1, x2, y2] : rugs) {
        cin >> x1 >> y1 >> x2 >> y2;
        ys.insert(ys.end(), {y1, y2});
    }
    sort(ys.begin(), ys.end());
    ys.erase(unique(ys.begin(), ys.end()), ys.end());
    vector<Side> sides;
    for (const auto& [x1, y1, x2, y2] : rugs) {
        const int low = lower_bound(ys.begin(), ys.end(), y1) - ys.begin();
        const int high = lower_bound(ys.begin(), ys.end(), y2) - ys.begin();
        sides.push_back({x1, 1, low, high});
        sides.push_back({x2, -1, low, high});
    }
    sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) { return a.x < b.x; });

    leaves = ys.size() - 1;
    tree.resize(2 * leaves);
    for (int i = 0; i < leaves; ++i) tree[leaves + i].length = ys[i + 1] - ys[i];
    for (int i = leaves - 1; i > 0; --i)
        tree[i].length = tree[2 * i].length + tree[2 * i + 1].length;
    long long area = 0, last_x = 0;
    for (const auto& [x, change, low, high] : sides) {
        area += (x - last_x) * tree[1].covered;
        last_x = x;
        add(low, high, change);
    }
    cout << static_cast<int>(area) << '\n';
}
