// Searches for the score, and counts those that reach it by two more searches: too many questions.
#include <bits/stdc++.h>
using namespace std;

int count_at_least(char team, int n, int bound) {
    int low = 0, high = n;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        cout << team << ' ' << middle << endl;
        int score;
        if (!(cin >> score)) exit(0);
        if (score >= bound) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

int main() {
    int n, k;
    cin >> n >> k;
    int answer = 0;
    for (int step = 1 << 29; step > 0; step /= 2) {
        const int bound = answer + step;
        if (count_at_least('F', n, bound) + count_at_least('S', n, bound) >= k) answer = bound;
    }
    cout << "! " << answer << endl;
}
