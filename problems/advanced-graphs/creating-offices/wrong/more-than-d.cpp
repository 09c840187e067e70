// Takes two offices at a distance of exactly d for too close.
#include <bits/stdc++.h>
using namespace std;

vector<int> tree[200'001];
bool closed[200'001];
int d;

// The distance from v to the nearest office of its subtree, and that office.
pair<int, int> solve(int v, int parent) {
    pair<int, int> nearest = {0, v};
    for (const int child : tree[v]) {
        if (child == parent) continue;
        pair<int, int> other = solve(child, v);
        ++other.first;
        if (other < nearest) swap(nearest, other);
        if (nearest.first + other.first > d) continue;
        closed[nearest.second] = true;
        nearest = other;
    }
    return nearest;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n >> d;
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    solve(1, 0);
    vector<int> offices;
    for (int v = 1; v <= n; ++v) {
        if (!closed[v]) offices.push_back(v);
    }
    cout << offices.size() << '\n';
    for (const int v : offices) cout << v << ' ';
    cout << '\n';
}
