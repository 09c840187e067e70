// Projects: sort by the last day; skip a project, or add it to the best before it. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Project {
    int first, last, reward;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Project> projects(n);
    for (auto& [first, last, reward] : projects) cin >> first >> last >> reward;
    sort(projects.begin(), projects.end(), [](auto a, auto b) { return a.last < b.last; });
    vector<int> ends;
    vector<long long> best{0};
    for (const auto& [first, last, reward] : projects) {
        const int before = lower_bound(ends.begin(), ends.end(), first) - ends.begin();
        best.push_back(max(best.back(), best[before] + reward));
        ends.push_back(last);
    }
    cout << best.back() << '\n';
}
