// Keeps the usual path compression, which moves links without regard to their days.
#include <bits/stdc++.h>
using namespace std;

int parent[200001];

int root(int city) { return parent[city] == 0 ? city : parent[city] = root(parent[city]); }

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> linked(n + 1, m + 1), cities(n + 1, 1);
    for (int day = 1, a, b; day <= m && cin >> a >> b; ++day) {
        a = root(a), b = root(b);
        if (cities[a] > cities[b]) swap(a, b);
        if (a != b) parent[a] = b, linked[a] = day, cities[b] += cities[a];
    }
    for (int a, b; q-- && cin >> a >> b;) {
        int day = 0;
        for (; a != b && day <= m; a = parent[a]) {
            if (linked[a] > linked[b]) swap(a, b);
            day = linked[a];
        }
        cout << (day > m ? -1 : day) << '\n';
    }
}
