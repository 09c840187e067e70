// As the solution, but always hangs the first root under the second. O((m + q) n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> parent(n + 1), linked(n + 1, m + 1);
    for (int day = 1, a, b; day <= m && cin >> a >> b; ++day) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a != b) parent[a] = b, linked[a] = day;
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
