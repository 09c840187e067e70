// Forgets that a team has only n scores to give.
#include <bits/stdc++.h>
using namespace std;

int score(char team, int i) {
    if (i == 0) return INT_MAX;
    cout << team << ' ' << i << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

int main() {
    int n, k;
    cin >> n >> k;
    int low = 0, high = k;
    while (low < high) {
        const int taken = (low + high) / 2;
        if (score('F', taken + 1) > score('S', k - taken)) {
            low = taken + 1;
        } else {
            high = taken;
        }
    }
    const int answer = min(score('F', low), score('S', k - low));
    cout << "! " << answer << endl;
}
