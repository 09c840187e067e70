// Tests only that every city has a flight to another city and a flight from another.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<bool> leaves(n + 1), enters(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        if (a != b) leaves[a] = enters[b] = true;
    }
    for (int city = 1; city <= n && n > 1; ++city) {
        if (leaves[city] && enters[city]) continue;
        const int other = city % n + 1;
        cout << "NO\n" << (leaves[city] ? other : city) << ' ';
        cout << (leaves[city] ? city : other) << '\n';
        return 0;
    }
    cout << "YES\n";
}
