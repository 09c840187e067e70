// Gives each applicant, from the smallest wish up, the free apartment of the closest size.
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
    multiset<int> vacant(sizes.begin(), sizes.end());
    for (const int wish : wishes) {
        if (vacant.empty()) break;
        auto best = vacant.lower_bound(wish);
        if (best == vacant.end() || (best != vacant.begin() && wish - *prev(best) <= *best - wish))
            --best;
        if (abs(*best - wish) <= k) vacant.erase(best);
    }
    cout << m - vacant.size() << '\n';
}
