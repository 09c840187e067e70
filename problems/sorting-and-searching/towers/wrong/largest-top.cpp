// Puts each cube on the largest top, which a later cube may need.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> cubes(n);
    for (int& value : cubes) cin >> value;
    priority_queue<int> tops;
    for (const int cube : cubes) {
        if (!tops.empty() && tops.top() > cube) tops.pop();
        tops.push(cube);
    }
    cout << tops.size() << '\n';
}
