// Takes the smallest course left, after ordering in the same way all that it still depends on.
// O(n (m + n log n)).
#include <bits/stdc++.h>
using namespace std;

vector<int> before[100'001];
bool taken[100'001];
set<int> needed[100'001];  // by a course; each is in the set of the latest that asked for it
int needed_by[100'001];    // 0 stands for the whole schedule

void take_needed(int goal) {
    while (!needed[goal].empty()) {
        const int first = needed[goal].extract(needed[goal].begin()).value();
        vector<int> found = {first};
        for (size_t i = 0; i < found.size(); ++i) {
            for (const int course : before[found[i]]) {
                if (taken[course] || needed_by[course] == first) continue;
                needed[first].insert(needed[goal].extract(course));
                needed_by[course] = first;
                found.push_back(course);
            }
        }
        found = vector<int>();  // frees it before the recursion
        take_needed(first);
        taken[first] = true;
        cout << first << ' ';
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) before[b].push_back(a);
    for (int course = 1; course <= n; ++course) needed[0].insert(course);
    take_needed(0);
    cout << '\n';
}
