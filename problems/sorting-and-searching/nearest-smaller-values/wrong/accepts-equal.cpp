// Pops only larger values, so that an equal one can be the answer.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> x(n + 1), candidates{0};
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        while (x[candidates.back()] > x[i]) candidates.pop_back();
        cout << candidates.back() << ' ';
        candidates.push_back(i);
    }
    cout << '\n';
}
