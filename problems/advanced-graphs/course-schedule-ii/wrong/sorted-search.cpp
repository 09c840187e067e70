// Before a course, takes its direct prerequisites in increasing order, each in the same way.
#include <bits/stdc++.h>
using namespace std;

vector<int> before[100'001];
bool taken[100'001];

void take(int course) {
    if (exchange(taken[course], true)) return;
    sort(before[course].begin(), before[course].end());
    for (const int earlier : before[course]) take(earlier);
    cout << course << ' ';
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) before[b].push_back(a);
    for (int course = 1; course <= n; ++course) take(course);
    cout << '\n';
}
