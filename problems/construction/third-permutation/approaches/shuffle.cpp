// Shuffles until nothing clashes, and takes 1000 failures to mean that nothing can. Expected O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n), b(n);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    vector<int> c = a;
    mt19937 random(1);
    for (int attempt = 0; attempt < 1000; ++attempt) {
        shuffle(c.begin(), c.end(), random);
        int i = 0;
        while (i < n && c[i] != a[i] && c[i] != b[i]) ++i;
        if (i < n) continue;
        for (const int value : c) cout << value << ' ';
        cout << '\n';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
