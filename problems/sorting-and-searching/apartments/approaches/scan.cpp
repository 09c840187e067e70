// The right greedy rule, but each applicant searches from the first apartment. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> wishes(n);
    for (int& value : wishes) cin >> value;
    vector<int> sizes(m);
    for (int& value : sizes) cin >> value;
    sort(wishes.begin(), wishes.end());
    sort(sizes.begin(), sizes.end());
    vector<bool> taken(m);
    for (const int wish : wishes) {
        for (int j = 0; j < m; ++j) {
            if (taken[j] || abs(wish - sizes[j]) > k) continue;
            taken[j] = true;
            break;
        }
    }
    cout << count(taken.begin(), taken.end(), true) << '\n';
}
