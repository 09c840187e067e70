// Each answer follows from the four before it. O(n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<long long> a{1, 1, 0, 0};
    for (int i = 4; i <= n; ++i) {
        const long long next =
            (i + 1) * a[i - 1] - (i - 2) * a[i - 2] - (i - 5) * a[i - 3] + (i - 3) * a[i - 4];
        a.push_back((next % kMod + kMod) % kMod);
    }
    cout << a[n] << '\n';
}
