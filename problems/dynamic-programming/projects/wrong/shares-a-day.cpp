// Lets a project start on the day on which another ends.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<array<int, 3>> projects(n);
    for (auto& [last, first, reward] : projects) cin >> first >> last >> reward;
    sort(projects.begin(), projects.end());
    vector<int> ends;
    vector<long long> best{0};
    for (const auto& [last, first, reward] : projects) {
        const int before = upper_bound(ends.begin(), ends.end(), first) - ends.begin();
        best.push_back(max(best.back(), best[before] + reward));
        ends.push_back(last);
    }
    cout << best.back() << '\n';
}
