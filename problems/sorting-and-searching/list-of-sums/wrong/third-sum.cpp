// Takes it that the third smallest sum joins the second and the third element.
#include <bits/stdc++.h>
using namespace std;

// The sorted list that starts with `first` and has these sums, or an empty one.
vector<long long> rebuild(long long first, multiset<long long> sums) {
    vector<long long> list{first};
    while (!sums.empty()) {
        const long long next = *sums.begin() - first;
        for (const long long earlier : list) {
            const auto sum = sums.find(earlier + next);
            if (sum == sums.end()) return {};
            sums.erase(sum);
        }
        list.push_back(next);
    }
    return list;
}

int main() {
    int n;
    cin >> n;
    vector<long long> sums(n * (n - 1) / 2), list;
    for (auto& sum : sums) cin >> sum;
    sort(sums.begin(), sums.end());
    list = rebuild((sums[0] + sums[1] - sums[2]) / 2, {sums.begin(), sums.end()});
    for (const long long element : list) cout << element << ' ';
    cout << '\n';
}
