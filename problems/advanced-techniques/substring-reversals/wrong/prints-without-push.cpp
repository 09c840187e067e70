// Pushes the flags in splits and joins, but not when it prints the string.
#include <bits/stdc++.h>
using namespace std;

struct Node {
    char letter = 0;
    int size = 0, left = 0, right = 0;
    unsigned priority = 0;
    bool reversed = false;
};
vector<Node> t(1);

void push(int v) {
    if (!exchange(t[v].reversed, false)) return;
    swap(t[v].left, t[v].right);
    t[t[v].left].reversed ^= true;
    t[t[v].right].reversed ^= true;
}

int attach(int v, int left, int right) {
    t[v].left = left;
    t[v].right = right;
    t[v].size = t[left].size + 1 + t[right].size;
    return v;
}

pair<int, int> split(int v, int count) {
    if (count == 0) return {0, v};
    if (count == t[v].size) return {v, 0};
    push(v);
    const int before = t[t[v].left].size;
    if (count <= before) {
        const auto [front, back] = split(t[v].left, count);
        return {front, attach(v, back, t[v].right)};
    }
    const auto [front, back] = split(t[v].right, count - before - 1);
    return {attach(v, t[v].left, front), back};
}

int join(int p, int q) {
    if (p == 0 || q == 0) return p + q;
    push(p);
    push(q);
    if (t[p].priority > t[q].priority) return attach(p, t[p].left, join(t[p].right, q));
    return attach(q, join(p, t[q].left), t[q].right);
}

void print(int v) {
    if (v == 0) return;
    print(t[v].left);
    cout << t[v].letter;
    print(t[v].right);
}

int main() {
    int n, m, root = 0;
    string s;
    cin >> n >> m >> s;
    mt19937 engine(1);
    for (int i = 0; i < n; ++i) {
        t.push_back({s[i], 1, 0, 0, static_cast<unsigned>(engine())});
        root = join(root, i + 1);
    }
    while (m--) {
        int a, b;
        cin >> a >> b;
        const auto [rest, back] = split(root, b);
        const auto [front, middle] = split(rest, a - 1);
        t[middle].reversed ^= true;
        root = join(join(front, middle), back);
    }
    print(root);
    cout << '\n';
}
