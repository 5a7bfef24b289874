// Shows the cover over the canvas while the game loads, or after it has failed. This script is part of index.html, so
// that it can show a message even if no other file arrives.
/* exported cover */
const cover = (() => {
    const languages = {
        en: {
            loading: 'Loading…',
            retry: 'Try again',
            download: 'The game could not be downloaded. Check your connection.',
            local: 'The game must come from a web server, and not from a file on this device.',
            browser: 'This browser is too old for the game.',
            start: 'The game could not start.',
            stopped: 'The game has stopped. Your stored games are kept.',
        },
        ru: {
            loading: 'Загрузка…',
            retry: 'Повторить',
            download: 'Не удалось загрузить игру. Проверьте подключение.',
            local: 'Игру нужно открывать с веб-сервера, а не из файла на устройстве.',
            browser: 'Этот браузер слишком стар для игры.',
            start: 'Не удалось запустить игру.',
            stopped: 'Игра остановилась. Ваши сохранения целы.',
        },
    };
    const language = navigator.languages.map(tag => tag.split('-')[0]).find(name => name in languages) || 'en';
    const words = languages[language];
    const [main, bar, status, cause, retry] = ['main', '#bar', '#status', '#cause', 'button'].map(selector =>
        document.querySelector(selector));
    document.documentElement.lang = language;
    status.textContent = words.loading;
    retry.textContent = words.retry;
    retry.addEventListener('click', () => location.reload());

    return {
        showProgress(share) {
            const percent = Math.floor(share * 100);
            if (!main.className) {
                bar.firstElementChild.style.width = `${percent}%`;
                bar.setAttribute('aria-valuenow', percent);
                status.textContent = `${words.loading} ${percent}%`;
            }
        },
        lift() {
            main.className = main.className || 'playing';
        },
        // `reason` is a key of the words above.
        fail(reason, error) {
            main.className = 'failed';
            status.textContent = words[location.protocol === 'file:' ? 'local' : reason];
            cause.textContent = error ? error.message || error : '';
        },
    };
})();
