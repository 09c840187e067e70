// Takes the latest link between either city and the root, even above the place where they meet.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> parent(n + 1), linked(n + 1), cities(n + 1, 1);
    for (int day = 1, a, b; day <= m && cin >> a >> b; ++day) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (cities[a] > cities[b]) swap(a, b);
        if (a != b) parent[a] = b, linked[a] = day, cities[b] += cities[a];
    }
    for (int a, b; q-- && cin >> a >> b;) {
        int day = 0;
        if (a != b) {
            for (; parent[a] != 0; a = parent[a]) day = max(day, linked[a]);
            for (; parent[b] != 0; b = parent[b]) day = max(day, linked[b]);
        }
        cout << (a == b ? day : -1) << '\n';
    }
}
